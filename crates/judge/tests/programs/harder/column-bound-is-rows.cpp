#include <bits/stdc++.h>
using namespace std;
#define ll long long
ll n,m,A,B,C,D;
ll G[150][150],bs[150][150];
bool st[150][150];
ll px[]={0,0,-1,1},py[]={-1,1,0,0};
bool inmp(ll x,ll y)
{
  if(x<1||x>n) return false;
  if(y<1||y>n) return false;
  return true;
}
void bfs()
{
  queue<ll> q1,q2;
  q1.push(A);q2.push(B);
  st[A][B]=true;
  while(!q1.empty())
  {
    ll x=q1.front(),y=q2.front();
    q1.pop();q2.pop();
    for(int i=0;i<4;++i)
    {
      ll X=x+px[i],Y=y+py[i];
      if(inmp(X,Y)&&G[X][Y]&&!st[X][Y])
      {
        st[X][Y]=true;
        bs[X][Y]=bs[x][y]+1;
        q1.push(X);q2.push(Y);
      }
    }
  }
}
int main()
{
  cin>>n>>m;
  for(int i=1;i<=n;++i)
    for(int j=1;j<=m;++j)cin>>G[i][j];
  cin>>A>>B>>C>>D;
  bfs();
  if(st[C][D])cout<<bs[C][D];
  else cout<<-1;
  return 0;
}
