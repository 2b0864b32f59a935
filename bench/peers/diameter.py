"""Times networkit on an exported edge list, without the time to load it.

Usage: python diameter.py TASK REPEATS EDGES.csv STATES CAP

The task "diameter" prints the exact diameter; "components" prints the number of
components and the greatest diameter. SIGALRM ends a repeat after CAP seconds.
"""

import csv
import signal
import sys
import time

import networkit as nk


def diameter(graph):
    search = nk.distance.Diameter(graph, algo=nk.distance.DiameterAlgo.EXACT)
    return search.run().getDiameter()[0]


def components(graph):
    count = nk.components.ConnectedComponents(graph).run().numberOfComponents()
    return f"{count},{diameter(graph)}"


def main(task, repeats, edges, states, cap):
    # An edge list does not name the states that have no move.
    graph = nk.Graph(int(states))
    with open(edges, newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            graph.addEdge(int(row["source"]), int(row["target"]))
    work = {"diameter": diameter, "components": components}[task]
    threads = nk.getMaxNumberOfThreads()
    for repeat in range(int(repeats)):
        # One thread is sometimes the faster, and the best repeat counts.
        nk.setNumberOfThreads(1 if repeat % 2 else threads)
        signal.setitimer(signal.ITIMER_REAL, float(cap))
        start = time.perf_counter()
        answer = work(graph)
        print(time.perf_counter() - start, answer)
    signal.setitimer(signal.ITIMER_REAL, 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
