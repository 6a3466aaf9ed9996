// AcWing 188, 武士风度的牛: breadth-first search by knight moves.
#include <cstdio>
#include <cstring>
#include <queue>

struct Cell {
    int r, c;
};

const int DR[] = {-2, -2, -1, -1, 1, 1, 2, 2}, DC[] = {-1, 1, -2, 2, -2, 2, -1, 1};
int rows, cols, dist[150][150];
char grid[150][151];

int search(Cell start) {
    std::memset(dist, -1, sizeof dist);
    std::queue<Cell> queue;
    dist[start.r][start.c] = 0;
    queue.push(start);
    while (!queue.empty()) {
        Cell at = queue.front();
        queue.pop();
        if (grid[at.r][at.c] == 'H') return dist[at.r][at.c];
        for (int d = 0; d < 8; d++) {
            int r = at.r + DR[d], c = at.c + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (grid[r][c] == '*' || dist[r][c] >= 0) continue;
            dist[r][c] = dist[at.r][at.c] + 1;
            queue.push({r, c});
        }
    }
    return -1;
}

int main() {
    if (std::scanf("%d %d", &cols, &rows) != 2) return 1;
    Cell start = {0, 0};
    for (int r = 0; r < rows; r++) {
        if (std::scanf("%150s", grid[r]) != 1) return 1;
        for (int c = 0; c < cols; c++)
            if (grid[r][c] == 'K') start = {r, c};
    }
    std::printf("%d\n", search(start));
    return 0;
}
