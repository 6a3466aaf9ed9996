#include <iostream>
#include <queue>
using namespace std;

int n, m;
int migong[102][102];
int visited[102][102];
struct Node {
	int x, y, t;
	Node(int a, int b, int c) { x = a; y = b; t = c; }
};
int X[4] = { 0,0,1,-1 };
int Y[4] = { 1,-1,0,0 };

int BFS()
{
	queue<Node> q;
	q.push(Node(1, 1, 0));
	visited[1][1] = 1;
	while (!q.empty())
	{
		Node top = q.front();
		q.pop();
		if (top.x == n && top.y == m)
			return top.t;
		for (int i = 0; i < 4; i++)
		{
			int newx = top.x + X[i];
			int newy = top.y + Y[i];
			if (migong[newx][newy] == 1 && visited[newx][newy] == 0)
			{
				visited[newx][newy] = 1;
				q.push(Node(newx, newy, top.t + 1));
			}
		}
	}
	return 0;
}

int main()
{
	cin >> n >> m;
	for (int i = 1; i <= n; i++)
		for (int j = 1; j <= m; j++)
			cin >> migong[i][j];
	cout << BFS() << endl;
	//system("pause");
	return 0;
}
