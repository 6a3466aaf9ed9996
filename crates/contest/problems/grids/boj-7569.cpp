// Baekjoon 7569, 토마토: breadth-first search from every ripe tomato at once, in three dimensions.
#include <cstdio>
#include <queue>

struct Tomato {
    int l, r, c, day;
};

const int DL[] = {0, 0, 0, 0, 1, -1}, DR[] = {1, 0, 0, -1, 0, 0}, DC[] = {0, -1, 1, 0, 0, 0};
int grid[100][100][100];

int main() {
    int layers, rows, cols, unripe = 0, days = 0;
    if (std::scanf("%d %d %d", &cols, &rows, &layers) != 3) return 1;
    std::queue<Tomato> queue;
    for (int l = 0; l < layers; l++) {
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (std::scanf("%d", &grid[l][r][c]) != 1) return 1;
                if (grid[l][r][c] == 1) queue.push({l, r, c, 0});
                if (grid[l][r][c] == 0) unripe++;
            }
        }
    }
    while (!queue.empty()) {
        Tomato at = queue.front();
        queue.pop();
        days = at.day;
        for (int d = 0; d < 6; d++) {
            int l = at.l + DL[d], r = at.r + DR[d], c = at.c + DC[d];
            if (l < 0 || l >= layers || r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (grid[l][r][c] != 0) continue;
            grid[l][r][c] = 1;
            unripe--;
            queue.push({l, r, c, at.day + 1});
        }
    }
    std::printf("%d\n", unripe > 0 ? -1 : days);
    return 0;
}
