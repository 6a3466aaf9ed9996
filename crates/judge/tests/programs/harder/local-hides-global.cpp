#include<bits/stdc++.h>
using namespace std;
int n,m,t,total;
int endx,endy;
int mp[10][10];
int wk[4][2]={{0,1},{0,-1},{1,0},{-1,0}};
void dfs(int x,int y){
    if(x==endx&&y==endy){
        total++;
        return ;
    }
    for(int i=0;i<4;i++){
        int l=x+wk[i][0],r=y+wk[i][1];
        if(l<1||r<1||l>n||r>m||mp[l][r]) continue;
        mp[l][r]=1;
        dfs(l,r);
        mp[l][r]=0;//回溯
    }
}
int main(){
    cin>>n>>m>>t;
    int stx,sty,endx,endy;
    cin>>stx>>sty>>endx>>endy;
    for(int i=1,u,v;i<=t;i++){
        cin>>u>>v;
        mp[u][v]=1;
    }
    mp[stx][sty]=1;
    dfs(stx,sty);
    cout<<total;
    return 0;
}
