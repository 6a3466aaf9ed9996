// Lanqiao 149, 长草: breadth-first search from all the grass, stopped after k months.
#include <cstdio>
#include <queue>

struct Grass {
    int r, c, month;
};

const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
char grid[1000][1001];

int main() {
    int rows, cols, k;
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    std::queue<Grass> queue;
    for (int r = 0; r < rows; r++) {
        if (std::scanf("%1000s", grid[r]) != 1) return 1;
        for (int c = 0; c < cols; c++)
            if (grid[r][c] == 'g') queue.push({r, c, 0});
    }
    if (std::scanf("%d", &k) != 1) return 1;
    while (!queue.empty() && queue.front().month < k) {
        Grass at = queue.front();
        queue.pop();
        for (int d = 0; d < 4; d++) {
            int r = at.r + DR[d], c = at.c + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] == 'g') continue;
            grid[r][c] = 'g';
            queue.push({r, c, at.month + 1});
        }
    }
    for (int r = 0; r < rows; r++) std::puts(grid[r]);
    return 0;
}
