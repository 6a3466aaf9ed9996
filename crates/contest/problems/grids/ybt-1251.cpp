// 一本通 1251, 仙岛求药: breadth-first search.
#include <cstdio>
#include <cstring>
#include <queue>

struct Cell {
    int r, c;
};

const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
int rows, cols, dist[20][20];
char grid[20][21];

int search(Cell start) {
    std::memset(dist, -1, sizeof dist);
    std::queue<Cell> queue;
    dist[start.r][start.c] = 0;
    queue.push(start);
    while (!queue.empty()) {
        Cell at = queue.front();
        queue.pop();
        if (grid[at.r][at.c] == '*') return dist[at.r][at.c];
        for (int d = 0; d < 4; d++) {
            int r = at.r + DR[d], c = at.c + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (grid[r][c] == '#' || dist[r][c] >= 0) continue;
            dist[r][c] = dist[at.r][at.c] + 1;
            queue.push({r, c});
        }
    }
    return -1;
}

int main() {
    while (std::scanf("%d %d", &rows, &cols) == 2 && rows > 0) {
        Cell start = {0, 0};
        for (int r = 0; r < rows; r++) {
            if (std::scanf("%20s", grid[r]) != 1) return 1;
            for (int c = 0; c < cols; c++)
                if (grid[r][c] == '@') start = {r, c};
        }
        std::printf("%d\n", search(start));
    }
    return 0;
}
