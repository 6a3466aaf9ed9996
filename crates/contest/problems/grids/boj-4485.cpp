// Baekjoon 4485, 녹색 옷 입은 애가 젤다지?: Dijkstra's algorithm.
#include <cstdio>
#include <cstring>
#include <queue>

struct State {
    int r, c, cost;
    bool operator<(const State& other) const { return cost > other.cost; }
};

const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
int n, grid[125][125];
bool seen[125][125];

int search() {
    std::memset(seen, 0, sizeof seen);
    std::priority_queue<State> queue;
    seen[0][0] = true;
    queue.push({0, 0, grid[0][0]});
    while (!queue.empty()) {
        State at = queue.top();
        queue.pop();
        if (at.r == n - 1 && at.c == n - 1) return at.cost;
        for (int d = 0; d < 4; d++) {
            int r = at.r + DR[d], c = at.c + DC[d];
            // A cell costs the same from every side, so the first way into it is the cheapest.
            if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c]) continue;
            seen[r][c] = true;
            queue.push({r, c, at.cost + grid[r][c]});
        }
    }
    return -1;
}

int main() {
    for (int number = 1; std::scanf("%d", &n) == 1 && n > 0; number++) {
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (std::scanf("%d", &grid[r][c]) != 1) return 1;
        std::printf("Problem %d: %d\n", number, search());
    }
    return 0;
}
