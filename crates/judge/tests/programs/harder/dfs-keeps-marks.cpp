#include<iostream>
#include<algorithm>
using namespace std;
int R,C,ans=1e9;
char ch[42][42];
int flag[42][42];
int a[4]={0,1,0,-1},b[4]={1,0,-1,0};
void walk(int x,int y,int dep)
{
	if(x==R&&y==C)
	{
		ans=min(ans,dep);
		return;
	}
	flag[x][y]=1;
	for(int i=0;i<4;i++)
	{
		int x2=x+a[i],y2=y+b[i];
		if(ch[x2][y2]=='.'&&flag[x2][y2]==0)
			walk(x2,y2,dep+1);
	}
}
int main()
{
	cin>>R>>C;
	for(int i=1;i<=R;i++)
		for(int j=1;j<=C;j++)
			cin>>ch[i][j];
	walk(1,1,1);
	cout<<ans<<endl;
	return 0;
}
