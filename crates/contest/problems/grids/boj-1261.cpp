// Baekjoon 1261, 알고스팟: breadth-first search in which free steps go to the front of the queue.
#include <cstdio>
#include <cstring>
#include <deque>

struct Cell {
    int r, c;
};

const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
int cost[100][100];
char grid[100][101];

int main() {
    int rows, cols;
    if (std::scanf("%d %d", &cols, &rows) != 2) return 1;
    for (int r = 0; r < rows; r++)
        if (std::scanf("%100s", grid[r]) != 1) return 1;
    std::memset(cost, -1, sizeof cost);
    std::deque<Cell> queue;
    cost[0][0] = 0;
    queue.push_back({0, 0});
    while (!queue.empty()) {
        Cell at = queue.front();
        queue.pop_front();
        for (int d = 0; d < 4; d++) {
            int r = at.r + DR[d], c = at.c + DC[d];
            // A cell costs the same from every side, so the first way into it is the cheapest.
            if (r < 0 || r >= rows || c < 0 || c >= cols || cost[r][c] >= 0) continue;
            cost[r][c] = cost[at.r][at.c] + (grid[r][c] - '0');
            if (grid[r][c] == '0') queue.push_front({r, c});
            else queue.push_back({r, c});
        }
    }
    std::printf("%d\n", cost[rows - 1][cols - 1]);
    return 0;
}
