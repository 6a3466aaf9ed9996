#include <cstdio>
#include <cstring>
#include <vector>
using namespace std;
const int MAXN = 1003;
int n, maze[MAXN][MAXN];
int pre[MAXN * MAXN], que[MAXN * MAXN];
int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &maze[i][j]);
    memset(pre, -1, sizeof pre);
    int l = 0, r = 0;
    que[r++] = 0;
    const int w[5] = {-1, 0, 1, 0, -1};
    while (l < r) {
        int id = que[l++];
        for (int k = 0; k < 4; k++) {
            int x = id / n + w[k], y = id % n + w[k + 1];
            if (x < 0 || y < 0 || x >= n || y >= n) continue;
            if (maze[x][y] || pre[x * n + y] != -1) continue;
            pre[x * n + y] = id;
            que[r++] = x * n + y;
        }
    }
    vector<int> path;
    for (int p = n * n - 1; p != -1; p = pre[p])
        path.push_back(p);
    for (int i = (int)path.size() - 1; i >= 0; i--)
        printf("%d %d\n", path[i] / n, path[i] % n);
    return 0;
}
