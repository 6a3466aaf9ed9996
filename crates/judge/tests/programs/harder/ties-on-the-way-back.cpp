#include<iostream>
#include<vector>
#include<queue>
using namespace std;
typedef vector<int> vi;
int main()
{
	int n,m;
	cin>>n>>m;
	vector<string> a(n);
	for(auto &s:a) cin>>s;
	vector<vi> f(n,vi(m,-1));
	const int ux[4]={1,0,0,-1},uy[4]={0,-1,1,0};
	auto in=[&](int x,int y){return x>=0&&y>=0&&x<n&&y<m;};
	queue<pair<int,int>> q;
	q.emplace(0,0);f[0][0]=0;
	for(;!q.empty();q.pop())
		for(int i=0;i<4;i++)
		{
			int x=q.front().first,y=q.front().second;
			int p=x+ux[i],r=y+uy[i];
			if(in(p,r)&&a[p][r]=='0'&&f[p][r]<0) f[p][r]=f[x][y]+1,q.emplace(p,r);
		}
	int x=n-1,y=m-1;
	string s(f[x][y],'?');
	while(f[x][y]>0)
		for(int i=0;i<4;i++)
			if(in(x-ux[i],y-uy[i])&&f[x-ux[i]][y-uy[i]]==f[x][y]-1)
			{
				x-=ux[i];y-=uy[i];
				s[f[x][y]]="DLRU"[i];
				break;
			}
	cout<<s.size()<<endl<<s<<endl;
}
