#include<stdio.h>
char s[105][105];
int zg[105][105];
int n,m;
int daoda=0;
void zhao(int h,int l){
	if(h<0||h>=n||l<0||l>=m){
		return;
	}
	if(s[h][l]=='#'||zg[h][l]==1){
		return;
	}
	if(h==n-1||l==m-1){
		daoda=1;
		return;
	}
	zg[h][l]=1;
	//printf("%d %d\n",h,l);
	zhao(h+1,l);
	zhao(h,l+1);
	zhao(h-1,l);
	zhao(h,l-1);
}
int main(){
	scanf("%d %d",&n,&m);
	for(int i=0;i<n;i++){
		scanf("%s",s[i]);
	}
	zhao(0,0);
	if(daoda=1){
		printf("Yes\n");
	}else{
		printf("No\n");
	}
	return 0;
}
