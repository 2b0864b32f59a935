"""Loads the exports in the working directory with networkx and igraph, checks what
they say of each state against what those find, and prints a line for each format."""

import csv
import inspect
import json
import math

import igraph
import networkx as nx


def load_json():
    with open("g.json", encoding="utf-8") as f:
        data = json.load(f)
    key = "edges" if "edges" in inspect.signature(nx.node_link_graph).parameters else "link"
    return nx.node_link_graph(data, **{key: "edges"})


def load_csv():
    g = nx.Graph()
    with open("nodes.csv", encoding="utf-8-sig", newline="") as f:
        for row in csv.DictReader(f):
            node, board = int(row.pop("id")), row.pop("board")
            assert board[0] not in "=+-@", f"a spreadsheet would run {board}"
            g.add_node(node, board=board.removeprefix("'"), **{k: json.loads(v) for k, v in row.items() if v})
    with open("edges.csv", encoding="utf-8-sig", newline="") as f:
        for row in csv.DictReader(f):
            assert row.pop("type") == "Undirected"
            g.add_edge(int(row["source"]), int(row["target"]), move=row["move"].removeprefix("'"))
    return g


def check_with_igraph():
    g = igraph.Graph.Read_GraphML("g.graphml")
    assert not g.is_directed() and g.vs["label"] == g.vs["board"] and all(g.es["move"])
    assert g.vs["degree"] == g.degree() and g.vs["eccentricity"] == g.eccentricity()
    assert all(math.isclose(a, b, abs_tol=1e-6) for a, b in zip(g.vs["betweenness"], g.betweenness()))
    print(f"igraph: {g.vcount()} states, {g.ecount()} edges")


graphs = {
    "graphml": nx.read_graphml("g.graphml", node_type=int),
    "gexf": nx.read_gexf("g.gexf", node_type=int),
    "json": load_json(),
    "csv": load_csv(),
}
for name, g in graphs.items():
    assert type(g) is nx.Graph, f"{name} is a {type(g)}"
    goals = [v for v, goal in g.nodes(data="goal") if goal is True]
    to_goal = nx.multi_source_dijkstra_path_length(g, goals)
    assert nx.get_node_attributes(g, "distance") == nx.shortest_path_length(g, 0), name
    assert nx.get_node_attributes(g, "to_goal") == to_goal, name
    for key in "board", "x", "y", "degree", "eccentricity", "betweenness":
        assert nx.get_node_attributes(g, key) == {v: data[key] for v, data in graphs["json"].nodes.items()}, (name, key)
    assert all(g.edges[u, v]["move"] == move for u, v, move in graphs["json"].edges(data="move")), name
    assert all(g.nodes[u]["component"] == g.nodes[v]["component"] for u, v in g.edges), name
    path = sorted((v for v, on in g.nodes(data="on_path") if on is True), key=to_goal.get)
    assert len(path) == to_goal[0] + 1 and nx.is_simple_path(g, path), name
    if name in ("graphml", "json"):
        assert (g.graph["rules"], g.graph["metric"], g.graph["scope"]) == ("tiles", "step", "all"), name
    print(f"{name}: {len(g)} states, {g.number_of_edges()} edges, {nx.number_connected_components(g)} components,",
          f"{to_goal[0]} moves, {g.nodes[0]['board']}")
assert all(data["viz"]["position"] == {"x": data["x"], "y": data["y"], "z": 0} for data in graphs["gexf"].nodes.values())
check_with_igraph()
