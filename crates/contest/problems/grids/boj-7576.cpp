// Baekjoon 7576, 토마토: breadth-first search from every ripe tomato at once.
#include <cstdio>
#include <queue>

struct Tomato {
    int r, c, day;
};

const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
int grid[1000][1000];

int main() {
    int rows, cols, unripe = 0, days = 0;
    if (std::scanf("%d %d", &cols, &rows) != 2) return 1;
    std::queue<Tomato> queue;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (std::scanf("%d", &grid[r][c]) != 1) return 1;
            if (grid[r][c] == 1) queue.push({r, c, 0});
            if (grid[r][c] == 0) unripe++;
        }
    }
    while (!queue.empty()) {
        Tomato at = queue.front();
        queue.pop();
        days = at.day;
        for (int d = 0; d < 4; d++) {
            int r = at.r + DR[d], c = at.c + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] != 0) continue;
            grid[r][c] = 1;
            unripe--;
            queue.push({r, c, at.day + 1});
        }
    }
    std::printf("%d\n", unripe > 0 ? -1 : days);
    return 0;
}
