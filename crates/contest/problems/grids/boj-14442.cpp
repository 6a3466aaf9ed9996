// Baekjoon 14442, 벽 부수고 이동하기 2: breadth-first search over a cell and the walls broken.
#include <cstdio>
#include <queue>

struct State {
    int r, c, broken, cells;
};

const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
int rows, cols, k;
char grid[1000][1001];
bool seen[1000][1000][11];

int search() {
    std::queue<State> queue;
    seen[0][0][0] = true;
    queue.push({0, 0, 0, 1});
    while (!queue.empty()) {
        State at = queue.front();
        queue.pop();
        if (at.r == rows - 1 && at.c == cols - 1) return at.cells;
        for (int d = 0; d < 4; d++) {
            int r = at.r + DR[d], c = at.c + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            int broken = at.broken + (grid[r][c] - '0');
            if (broken > k || seen[r][c][broken]) continue;
            seen[r][c][broken] = true;
            queue.push({r, c, broken, at.cells + 1});
        }
    }
    return -1;
}

int main() {
    if (std::scanf("%d %d %d", &rows, &cols, &k) != 3) return 1;
    for (int r = 0; r < rows; r++)
        if (std::scanf("%1000s", grid[r]) != 1) return 1;
    std::printf("%d\n", search());
    return 0;
}
