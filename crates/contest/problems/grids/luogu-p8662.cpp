// Luogu P8662, 全球变暖: an island sinks unless one of its cells has land on all four sides.
#include <cstdio>
#include <queue>

struct Cell {
    int r, c;
};

const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
char grid[1000][1001];
bool seen[1000][1000];

// The border is sea, so no step from land leaves the grid.
bool sinks(Cell start) {
    int inland = 0;
    std::queue<Cell> queue;
    seen[start.r][start.c] = true;
    queue.push(start);
    while (!queue.empty()) {
        Cell at = queue.front();
        queue.pop();
        int land = 0;
        for (int d = 0; d < 4; d++) {
            int r = at.r + DR[d], c = at.c + DC[d];
            if (grid[r][c] != '#') continue;
            land++;
            if (seen[r][c]) continue;
            seen[r][c] = true;
            queue.push({r, c});
        }
        if (land == 4) inland++;
    }
    return inland == 0;
}

int main() {
    int n;
    if (std::scanf("%d", &n) != 1) return 1;
    for (int r = 0; r < n; r++)
        if (std::scanf("%1000s", grid[r]) != 1) return 1;
    int sunk = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (grid[r][c] == '#' && !seen[r][c] && sinks({r, c})) sunk++;
    std::printf("%d\n", sunk);
    return 0;
}
