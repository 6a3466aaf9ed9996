// UVa 11624, Fire!: one breadth-first search, in which the fires move ahead of Joe.
#include <cstdio>
#include <queue>

struct Step {
    int r, c, time;
    bool is_fire;
};

const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
int rows, cols;
char grid[1000][1001];

int search() {
    std::queue<Step> queue;
    Step joe = {0, 0, 0, false};
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] == 'F') queue.push({r, c, 0, true});
            if (grid[r][c] == 'J') joe = {r, c, 0, false};
        }
    }
    queue.push(joe);
    // Fire that follows Joe can never catch him, so each cell is taken once, by whoever is first.
    while (!queue.empty()) {
        Step at = queue.front();
        queue.pop();
        for (int d = 0; d < 4; d++) {
            int r = at.r + DR[d], c = at.c + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols) {
                if (!at.is_fire) return at.time + 1;
            } else if (grid[r][c] == '.') {
                grid[r][c] = at.is_fire ? 'F' : 'J';
                queue.push({r, c, at.time + 1, at.is_fire});
            }
        }
    }
    return -1;
}

int main() {
    int cases;
    if (std::scanf("%d", &cases) != 1) return 1;
    while (cases--) {
        if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
        for (int r = 0; r < rows; r++)
            if (std::scanf("%1000s", grid[r]) != 1) return 1;
        int minutes = search();
        if (minutes < 0) std::puts("IMPOSSIBLE");
        else std::printf("%d\n", minutes);
    }
    return 0;
}
