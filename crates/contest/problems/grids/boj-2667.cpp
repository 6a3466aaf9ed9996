// Baekjoon 2667, 단지번호붙이기: flood fill, then the sizes in order.
#include <algorithm>
#include <cstdio>
#include <vector>

const int DR[] = {1, 0, 0, -1}, DC[] = {0, -1, 1, 0};
int n;
char grid[25][26];

int fill(int r, int c) {
    if (r < 0 || r >= n || c < 0 || c >= n || grid[r][c] != '1') return 0;
    grid[r][c] = '0';
    int cells = 1;
    for (int d = 0; d < 4; d++) cells += fill(r + DR[d], c + DC[d]);
    return cells;
}

int main() {
    if (std::scanf("%d", &n) != 1) return 1;
    for (int r = 0; r < n; r++)
        if (std::scanf("%25s", grid[r]) != 1) return 1;
    std::vector<int> sizes;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (grid[r][c] == '1') sizes.push_back(fill(r, c));
    std::sort(sizes.begin(), sizes.end());
    std::printf("%d\n", static_cast<int>(sizes.size()));
    for (int size : sizes) std::printf("%d\n", size);
    return 0;
}
