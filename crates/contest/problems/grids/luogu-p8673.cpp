// Luogu P8673, 迷宫与陷阱: breadth-first search that enters a cell again with more protection.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>

struct State {
    int r, c, protection, moves;
};

const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
int n, k, best[1000][1000];
char grid[1000][1001];

int search() {
    std::memset(best, -1, sizeof best);
    std::queue<State> queue;
    best[0][0] = 0;
    queue.push({0, 0, 0, 0});
    while (!queue.empty()) {
        State at = queue.front();
        queue.pop();
        if (at.r == n - 1 && at.c == n - 1) return at.moves;
        for (int d = 0; d < 4; d++) {
            int r = at.r + DR[d], c = at.c + DC[d];
            if (r < 0 || r >= n || c < 0 || c >= n || grid[r][c] == '#') continue;
            if (grid[r][c] == 'X' && at.protection == 0) continue;
            int protection = grid[r][c] == '%' ? k : std::max(at.protection - 1, 0);
            if (protection <= best[r][c]) continue;
            best[r][c] = protection;
            queue.push({r, c, protection, at.moves + 1});
        }
    }
    return -1;
}

int main() {
    if (std::scanf("%d %d", &n, &k) != 2) return 1;
    for (int r = 0; r < n; r++)
        if (std::scanf("%1000s", grid[r]) != 1) return 1;
    std::printf("%d\n", search());
    return 0;
}
