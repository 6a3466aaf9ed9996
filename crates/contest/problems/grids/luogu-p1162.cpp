// Luogu P1162, 填涂颜色: flood fill from every cell of the edge.
#include <cstdio>

const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
int n, grid[30][30];
bool outside[30][30];

void fill(int r, int c) {
    if (r < 0 || r >= n || c < 0 || c >= n || grid[r][c] == 1 || outside[r][c]) return;
    outside[r][c] = true;
    for (int d = 0; d < 4; d++) fill(r + DR[d], c + DC[d]);
}

int main() {
    if (std::scanf("%d", &n) != 1) return 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (std::scanf("%d", &grid[r][c]) != 1) return 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (r == 0 || r == n - 1 || c == 0 || c == n - 1) fill(r, c);
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (grid[r][c] == 0 && !outside[r][c]) grid[r][c] = 2;
            std::printf("%d%c", grid[r][c], c + 1 < n ? ' ' : '\n');
        }
    }
    return 0;
}
