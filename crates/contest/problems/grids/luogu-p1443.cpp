// Luogu P1443, 马的遍历: breadth-first search by knight moves.
#include <cstdio>
#include <cstring>
#include <queue>

struct Cell {
    int r, c;
};

const int DR[] = {-2, -2, -1, -1, 1, 1, 2, 2}, DC[] = {-1, 1, -2, 2, -2, 2, -1, 1};
int dist[400][400];

int main() {
    int rows, cols, x, y;
    if (std::scanf("%d %d %d %d", &rows, &cols, &x, &y) != 4) return 1;
    std::memset(dist, -1, sizeof dist);
    std::queue<Cell> queue;
    dist[x - 1][y - 1] = 0;
    queue.push({x - 1, y - 1});
    while (!queue.empty()) {
        Cell at = queue.front();
        queue.pop();
        for (int d = 0; d < 8; d++) {
            int r = at.r + DR[d], c = at.c + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols || dist[r][c] >= 0) continue;
            dist[r][c] = dist[at.r][at.c] + 1;
            queue.push({r, c});
        }
    }
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) std::printf("%d%c", dist[r][c], c + 1 < cols ? ' ' : '\n');
    return 0;
}
