// Luogu P1649, Obstacle Course: breadth-first search in which a step is a whole straight run.
#include <cstdio>
#include <cstring>
#include <queue>

struct Cell {
    int r, c;
};

const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
int n, runs[100][100];
char grid[100][100];

bool is_open(int r, int c) { return r >= 0 && r < n && c >= 0 && c < n && grid[r][c] != 'x'; }

int search(Cell start) {
    std::memset(runs, -1, sizeof runs);
    std::queue<Cell> queue;
    runs[start.r][start.c] = 0;
    queue.push(start);
    while (!queue.empty()) {
        Cell at = queue.front();
        queue.pop();
        if (grid[at.r][at.c] == 'B') return runs[at.r][at.c] - 1;
        for (int d = 0; d < 4; d++) {
            for (int r = at.r + DR[d], c = at.c + DC[d]; is_open(r, c); r += DR[d], c += DC[d]) {
                if (runs[r][c] >= 0) continue;
                runs[r][c] = runs[at.r][at.c] + 1;
                queue.push({r, c});
            }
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
