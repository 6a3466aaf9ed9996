// AcWing 173, 矩阵距离: breadth-first search from every 1 at once.
#include <cstdio>
#include <queue>

struct Cell {
    int r, c;
};

const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
int dist[1000][1000];
char line[1001];

int main() {
    int rows, cols;
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    std::queue<Cell> queue;
    for (int r = 0; r < rows; r++) {
        if (std::scanf("%1000s", line) != 1) return 1;
        for (int c = 0; c < cols; c++) {
            dist[r][c] = line[c] == '1' ? 0 : -1;
            if (dist[r][c] == 0) queue.push({r, c});
        }
    }
    while (!queue.empty()) {
        Cell at = queue.front();
        queue.pop();
        for (int d = 0; d < 4; d++) {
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
