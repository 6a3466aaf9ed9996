#include<bits/stdc++.h>
using namespace std;
int n,m;
string s[1005];
char from_[1005][1005];
struct P{int r,c;};
int dr[4]={1,0,0,-1},dc[4]={0,-1,1,0};
char zm[5]="DLRU";
void dayin()
{
	stack<char> z;
	int r=n-1,c=m-1;
	while(!(r==0&&c==0))
	{
		char ch=from_[r][c];
		z.push(ch);
		if(ch=='D') r--;
		else if(ch=='U') r++;
		else if(ch=='L') c++;
		else c--;
	}
	while(!z.empty()){cout<<z.top();z.pop();}
	cout<<endl;
}
int main()
{
	cin>>n>>m;
	for(int i=0;i<n;i++) cin>>s[i];
	queue<P> q;
	q.push({0,0});
	s[0][0]='1';
	while(!q.empty())
	{
		P t=q.front();q.pop();
		if(t.r==n-1&&t.c==m-1)
		{
			dayin();
			return 0;
		}
		for(int i=0;i<4;i++)
		{
			int r=t.r+dr[i],c=t.c+dc[i];
			if(r>=0&&c>=0&&r<n&&c<m&&s[r][c]=='0')
			{
				s[r][c]='1';
				from_[r][c]=zm[i];
				q.push({r,c});
			}
		}
	}
	return 0;
}
