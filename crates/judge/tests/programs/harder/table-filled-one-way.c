#include<stdio.h>
#define MAX 1000000
int a[105][105],dp[105][105];
int min(int x,int y)
{
    if(x<y) return x;
    else return y;
}
int main()
{
    int n,m,i,j;
    scanf("%d %d",&n,&m);
    for(i=1;i<=n;i++){
        for(j=1;j<=m;j++){
            scanf("%d",&a[i][j]);
        }
    }
    for(i=0;i<=n+1;i++){
        for(j=0;j<=m+1;j++){
            dp[i][j]=MAX;
        }
    }
    dp[1][1]=0;
    for(i=1;i<=n;i++){
        for(j=1;j<=m;j++){
            if(i==1&&j==1) continue;
            if(a[i][j]==0){
                dp[i][j]=min(dp[i-1][j],dp[i][j-1])+1;//状态转移
            }
        }
    }
    printf("%d\n",dp[n][m]);
    return 0;
}
