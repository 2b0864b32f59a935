"""Times networkit or igraph on an exported edge list, without the time to load it.

Usage: python graphs.py TASK REPEATS EDGES.csv STATES CAP

The task "diameter" prints the exact diameter; "components" prints the number of
components and the greatest diameter. Both are networkit's. The other tasks name
their library, and print the mean distance or the greatest betweenness.
SIGALRM ends a repeat after CAP seconds.
"""

import csv
import signal
import sys
import time

import igraph
import networkit as nk


def diameter(graph):
    search = nk.distance.Diameter(graph, algo=nk.distance.DiameterAlgo.EXACT)
    return search.run().getDiameter()[0]


def components(graph):
    count = nk.components.ConnectedComponents(graph).run().numberOfComponents()
    return f"{count},{diameter(graph)}"


def networkit_mean_distance(graph):
    # Closeness is the fastest way to sum all distances, and stores none.
    scores = nk.centrality.Closeness(graph, True, nk.centrality.ClosenessVariant.STANDARD).run().scores()
    return f"{sum(1 / score for score in scores) / len(scores):.5f}"


def networkit_betweenness(graph):
    ordered_pairs = max(nk.centrality.Betweenness(graph).run().scores())
    return f"{ordered_pairs / 2:.0f}"


TASKS = {
    "diameter": diameter,
    "components": components,
    "networkit-mean-distance": networkit_mean_distance,
    "networkit-betweenness": networkit_betweenness,
    "igraph-mean-distance": lambda graph: f"{graph.average_path_length():.5f}",
    "igraph-betweenness": lambda graph: f"{max(graph.betweenness()):.0f}",
}


def main(task, repeats, edges, states, cap):
    # An edge list does not name the states that have no move.
    graph = nk.Graph(int(states))
    with open(edges, newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            graph.addEdge(int(row["source"]), int(row["target"]))
    if task.startswith("igraph"):
        graph = igraph.Graph(int(states), list(graph.iterEdges()))
    threads = nk.getMaxNumberOfThreads()
    for repeat in range(int(repeats)):
        # One thread is sometimes the faster, and the best repeat counts.
        nk.setNumberOfThreads(1 if repeat % 2 else threads)
        signal.setitimer(signal.ITIMER_REAL, float(cap))
        start = time.perf_counter()
        answer = TASKS[task](graph)
        print(time.perf_counter() - start, answer)
    signal.setitimer(signal.ITIMER_REAL, 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
