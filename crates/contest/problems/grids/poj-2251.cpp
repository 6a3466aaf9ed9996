// POJ 2251, Dungeon Master: breadth-first search in three dimensions.
#include <cstdio>
#include <cstring>
#include <queue>

struct Cell {
    int l, r, c;
};

const int DL[] = {0, 0, 0, 0, 1, -1}, DR[] = {1, 0, 0, -1, 0, 0}, DC[] = {0, -1, 1, 0, 0, 0};
int layers, rows, cols, dist[30][30][30];
char grid[30][30][31];

int search(Cell start) {
    std::memset(dist, -1, sizeof dist);
    std::queue<Cell> queue;
    dist[start.l][start.r][start.c] = 0;
    queue.push(start);
    while (!queue.empty()) {
        Cell at = queue.front();
        queue.pop();
        if (grid[at.l][at.r][at.c] == 'E') return dist[at.l][at.r][at.c];
        for (int d = 0; d < 6; d++) {
            int l = at.l + DL[d], r = at.r + DR[d], c = at.c + DC[d];
            if (l < 0 || l >= layers || r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (grid[l][r][c] == '#' || dist[l][r][c] >= 0) continue;
            dist[l][r][c] = dist[at.l][at.r][at.c] + 1;
            queue.push({l, r, c});
        }
    }
    return -1;
}

int main() {
    while (std::scanf("%d %d %d", &layers, &rows, &cols) == 3 && layers > 0) {
        Cell start = {0, 0, 0};
        for (int l = 0; l < layers; l++) {
            for (int r = 0; r < rows; r++) {
                if (std::scanf("%30s", grid[l][r]) != 1) return 1;
                for (int c = 0; c < cols; c++)
                    if (grid[l][r][c] == 'S') start = {l, r, c};
            }
        }
        int moves = search(start);
        if (moves < 0) std::puts("Trapped!");
        else std::printf("Escaped in %d minute(s).\n", moves);
    }
    return 0;
}
