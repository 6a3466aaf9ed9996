// Luogu P1141, 01迷宫: each region is measured once, when a query first falls in it.
#include <cstdio>
#include <vector>

struct Cell {
    int r, c;
};

const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
int n, reach[1000][1000];
char grid[1000][1001];

void measure(Cell start) {
    std::vector<Cell> region(1, start);
    reach[start.r][start.c] = 1;
    for (std::size_t i = 0; i < region.size(); i++) {
        Cell at = region[i];
        for (int d = 0; d < 4; d++) {
            int r = at.r + DR[d], c = at.c + DC[d];
            if (r < 0 || r >= n || c < 0 || c >= n || reach[r][c] > 0) continue;
            if (grid[r][c] == grid[at.r][at.c]) continue;
            reach[r][c] = 1;
            region.push_back({r, c});
        }
    }
    for (Cell cell : region) reach[cell.r][cell.c] = static_cast<int>(region.size());
}

int main() {
    int queries;
    if (std::scanf("%d %d", &n, &queries) != 2) return 1;
    for (int r = 0; r < n; r++)
        if (std::scanf("%1000s", grid[r]) != 1) return 1;
    while (queries--) {
        int row, col;
        if (std::scanf("%d %d", &row, &col) != 2) return 1;
        if (reach[row - 1][col - 1] == 0) measure({row - 1, col - 1});
        std::printf("%d\n", reach[row - 1][col - 1]);
    }
    return 0;
}
