#include <stdio.h>
int n, num;
int mat[6][6];
char road[32];
const int di[4] = {1, 0, 0, -1};
const int dj[4] = {0, -1, 1, 0};
const char dn[5] = "DLRU";
void rat(int i, int j, int dep)
{
    int k;
    if (i == n - 1 && j == n - 1) {
        printf("%s ", road);
        num++;
        return;
    }
    mat[i][j] = 0;
    for (k = 0; k < 4; k++) {
        int a = i + di[k], b = j + dj[k];
        if (a < 0 || b < 0 || a >= n || b >= n || !mat[a][b]) continue;
        road[dep] = dn[k];
        rat(a, b, dep + 1);
    }
    mat[i][j] = 1;
}
int main()
{
    int t, i;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        for (i = 0; i < n * n; i++) scanf("%d", &mat[i / n][i % n]);
        num = 0;
        if (mat[0][0]) rat(0, 0, 0);
        if (num == 0) printf("-1\n");
    }
    return 0;
}
