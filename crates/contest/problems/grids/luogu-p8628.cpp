// Luogu P8628, 穿越雷区: breadth-first search that never steps between equal signs.
#include <cstdio>
#include <cstring>
#include <queue>

struct Cell {
    int r, c;
};

const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
int n, dist[100][100];
char grid[100][100];

int search(Cell start) {
    std::memset(dist, -1, sizeof dist);
    std::queue<Cell> queue;
    dist[start.r][start.c] = 0;
    queue.push(start);
    while (!queue.empty()) {
        Cell at = queue.front();
        queue.pop();
        if (grid[at.r][at.c] == 'B') return dist[at.r][at.c];
        for (int d = 0; d < 4; d++) {
            int r = at.r + DR[d], c = at.c + DC[d];
            if (r < 0 || r >= n || c < 0 || c >= n || dist[r][c] >= 0) continue;
            if (grid[r][c] == grid[at.r][at.c]) continue;
            dist[r][c] = dist[at.r][at.c] + 1;
            queue.push({r, c});
        }
    }
    return -1;
}

int main() {
    if (std::scanf("%d", &n) != 1) return 1;
    Cell start = {0, 0};
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (std::scanf(" %c", &grid[r][c]) != 1) return 1;
            if (grid[r][c] == 'A') start = {r, c};
        }
    }
    std::printf("%d\n", search(start));
    return 0;
}
