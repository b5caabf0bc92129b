"""Prints, for each network file, the chance of every state as pyAgrum finds it."""

import json
import sys

import pyagrum


def mend_parents(network: pyagrum.BayesNet) -> None:
    """Its XDSL reader takes the first parent to change fastest, also in GeNIe's own files."""
    for name in network.names():
        values = network.cpt(name).toarray().flatten().tolist()
        parents = network.cpt(name).names[1:]
        for parent in parents:
            network.eraseArc(parent, name)
        for parent in reversed(parents):
            network.addArc(parent, name)
        network.cpt(name).fillWith(values)


for path in sys.argv[1:]:
    network = pyagrum.loadBN(path)
    if path.endswith(".xdsl"):
        mend_parents(network)
    engine = pyagrum.LazyPropagation(network)
    print(json.dumps([chance for node in sorted(network.nodes()) for chance in engine.posterior(node).tolist()]))
