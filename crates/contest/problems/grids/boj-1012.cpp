// Baekjoon 1012, 유기농 배추: flood fill over the listed cells.
#include <cstdio>
#include <cstring>

const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
int rows, cols;
bool planted[50][50], seen[50][50];

void fill(int r, int c) {
    if (r < 0 || r >= rows || c < 0 || c >= cols || !planted[r][c] || seen[r][c]) return;
    seen[r][c] = true;
    for (int d = 0; d < 4; d++) fill(r + DR[d], c + DC[d]);
}

int main() {
    int cases;
    if (std::scanf("%d", &cases) != 1) return 1;
    while (cases--) {
        int listed;
        if (std::scanf("%d %d %d", &cols, &rows, &listed) != 3) return 1;
        std::memset(planted, 0, sizeof planted);
        std::memset(seen, 0, sizeof seen);
        while (listed--) {
            int x, y;
            if (std::scanf("%d %d", &x, &y) != 2) return 1;
            planted[y][x] = true;
        }
        int regions = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (!planted[r][c] || seen[r][c]) continue;
                regions++;
                fill(r, c);
            }
        }
        std::printf("%d\n", regions);
    }
    return 0;
}
