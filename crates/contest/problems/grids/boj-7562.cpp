// Baekjoon 7562, 나이트의 이동: breadth-first search by knight moves.
#include <cstdio>
#include <cstring>
#include <queue>

struct Cell {
    int r, c;
};

const int DR[] = {-2, -2, -1, -1, 1, 1, 2, 2}, DC[] = {-1, 1, -2, 2, -2, 2, -1, 1};
int n, dist[300][300];

int search(Cell start, Cell goal) {
    std::memset(dist, -1, sizeof dist);
    std::queue<Cell> queue;
    dist[start.r][start.c] = 0;
    queue.push(start);
    while (!queue.empty()) {
        Cell at = queue.front();
        queue.pop();
        if (at.r == goal.r && at.c == goal.c) return dist[at.r][at.c];
        for (int d = 0; d < 8; d++) {
            int r = at.r + DR[d], c = at.c + DC[d];
            if (r < 0 || r >= n || c < 0 || c >= n || dist[r][c] >= 0) continue;
            dist[r][c] = dist[at.r][at.c] + 1;
            queue.push({r, c});
        }
    }
    return -1;
}

int main() {
    int cases;
    if (std::scanf("%d", &cases) != 1) return 1;
    while (cases--) {
        Cell start, goal;
        if (std::scanf("%d %d %d %d %d", &n, &start.r, &start.c, &goal.r, &goal.c) != 5) return 1;
        std::printf("%d\n", search(start, goal));
    }
    return 0;
}
