// CSES 1194, Monsters: one breadth-first search, in which the monsters move ahead of you.
#include <algorithm>
#include <cstdio>
#include <queue>
#include <string>

struct Step {
    int r, c;
    bool is_monster;
};

const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
char grid[1000][1001];
int entered_by[1000][1000];

void print_path(int r, int c, Step start) {
    std::string path;
    while (r != start.r || c != start.c) {
        int d = entered_by[r][c];
        path += "DLRU"[d];
        r -= DR[d];
        c -= DC[d];
    }
    std::reverse(path.begin(), path.end());
    std::printf("YES\n%d\n%s\n", static_cast<int>(path.size()), path.c_str());
}

int main() {
    int rows, cols;
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    std::queue<Step> queue;
    Step start = {0, 0, false};
    for (int r = 0; r < rows; r++) {
        if (std::scanf("%1000s", grid[r]) != 1) return 1;
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] == 'M') queue.push({r, c, true});
            if (grid[r][c] == 'A') start = {r, c, false};
        }
    }
    queue.push(start);
    // A monster that follows you can never catch you, so each cell is taken by whoever is first.
    while (!queue.empty()) {
        Step at = queue.front();
        queue.pop();
        if (!at.is_monster && (at.r == 0 || at.r == rows - 1 || at.c == 0 || at.c == cols - 1)) {
            print_path(at.r, at.c, start);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int r = at.r + DR[d], c = at.c + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] != '.') continue;
            grid[r][c] = at.is_monster ? 'M' : 'A';
            entered_by[r][c] = d;
            queue.push({r, c, at.is_monster});
        }
    }
    std::puts("NO");
    return 0;
}
