#include<stdio.h>
#include<iostream>
using namespace std;
int mp[5][5],book[5][5];
int i,j,best=100;
int tx[30],ty[30],ax[30],ay[30];
int d[4][2]={0,1,1,0,0,-1,-1,0};
void dfs(int x,int y,int s)
{
	tx[s]=x;ty[s]=y;
	if(x==4&&y==4)
	{
		if(s<best)
		{
			best=s;
			for(j=0;j<=s;j++)//保存路径
			{
				ax[j]=tx[j];
				ay[j]=ty[j];
			}
		}
		return;
	}
	for(i=0;i<4;i++)
	{
		int nx=x+d[i][0],ny=y+d[i][1];
		if(nx<0||nx>4||ny<0||ny>4) continue;
		if(mp[nx][ny]==0&&book[nx][ny]==0)
		{
			book[nx][ny]=1;
			dfs(nx,ny,s+1);
			book[nx][ny]=0;
		}
	}
}
int main()
{
	for(i=0;i<5;i++)
		for(j=0;j<5;j++)
			cin>>mp[i][j];
	book[0][0]=1;
	dfs(0,0,0);
	for(i=0;i<=best;i++)
		printf("(%d, %d)\n",ax[i],ay[i]);
	return 0;
}
