#include <bits/stdc++.h>
using namespace std;

int di[] = {1, 0, 0, -1};
int dj[] = {0, -1, 1, 0};
string fx = "DLRU";

void laoshu(int i, int j, int n, vector<vector<int>> &g, string &cur, vector<string> &all) {
    if (i == n - 1 && j == n - 1) {
        all.push_back(cur);
        return;
    }
    g[i][j] = 0;
    for (int k = 0; k < 4; k++) {
        int ni = i + di[k], nj = j + dj[k];
        if (ni >= 0 && nj >= 0 && ni < n && nj < n && g[ni][nj] == 1) {
            cur.push_back(fx[k]);
            laoshu(ni, nj, n, g, cur, all);
            cur.pop_back();
        }
    }
    g[i][j] = 1;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int n;
        cin >> n;
        vector<vector<int>> g(n, vector<int>(n));
        for (auto &h : g)
            for (auto &e : h) cin >> e;
        vector<string> all;
        string cur;
        laoshu(0, 0, n, g, cur, all);
        if (all.empty()) cout << -1;
        for (auto s : all) cout << s << " ";
        cout << endl;
    }
}
