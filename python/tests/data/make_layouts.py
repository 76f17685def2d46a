"""Writes layouts.root with ROOT itself: the same D0 -> K- pi+ pi+ pi- decays in several layouts.

They are ROOT's own phase space, and no data. The tests read the file, and so need no ROOT.
"""

import os
from pathlib import Path

import numpy as np
import ROOT

MASSES = np.array([0.493677, 0.13957039, 0.13957039, 0.13957039])
NAMES = ["Kminus", "piplus", "piplus0", "piminus"]
COUNT = 40


def decays():
    """By event, daughter, and px, py, pz, E."""
    ROOT.gRandom.SetSeed(1)
    parent = ROOT.TLorentzVector()
    parent.SetXYZM(1, -2, 30, 1.86484)
    space = ROOT.TGenPhaseSpace()
    space.SetDecay(parent, 4, MASSES)
    events = np.empty((COUNT, 4, 4))
    for event in events:
        space.Generate()
        event[:] = [[space.GetDecay(i)[k] for k in range(4)] for i in range(4)]
    return events


def write_leaves(name, columns):
    """`columns` has an array for each leaf list, such as 'px[4]/D'."""
    tree = ROOT.TTree(name, "")
    buffers = {leaf: np.array(values[:1]) for leaf, values in columns.items()}
    for leaf, buffer in buffers.items():
        label = "event" if ":" in leaf else leaf.split("/")[0].split("[")[0]
        tree.Branch(label, buffer.reshape(-1), leaf)
    for row in range(COUNT):
        for leaf, buffer in buffers.items():
            buffer[0] = columns[leaf][row]
        tree.Fill()
    tree.Write()


def write_objects(name, kind, events, split, ending=""):
    tree = ROOT.TTree(name, "")
    vectors = [kind() for _ in NAMES]
    for particle, vector in zip(NAMES, vectors, strict=True):
        tree.Branch(particle + ending, vector, 32000, split)
    tree.SetAutoFlush(8)  # So that it has several baskets.
    for event in events:
        for vector, p in zip(vectors, event, strict=True):
            vector.SetPxPyPzE(*p)
        tree.Fill()
    tree.Write()


def flat(events, names, parts, code):
    return {
        f"{part.format(name)}/{code}": events[:, i, k]
        for i, name in enumerate(names)
        for k, part in enumerate(parts)
    }


def write_jagged(events):
    tree = ROOT.TTree("jagged", "")
    vectors = [ROOT.std.vector["double"]() for _ in range(4)]
    for part, vector in zip(["px", "py", "pz", "E"], vectors, strict=True):
        tree.Branch("track_" + part, vector)
    for row, event in enumerate(events):
        for k, vector in enumerate(vectors):
            vector.assign(event[: 3 + row % 2, k].tolist())
        tree.Fill()
    tree.Write()


def main():
    os.chdir(Path(__file__).parent)  # The file keeps the path by which it was opened.
    path = "layouts.root"
    events = decays()
    plain = flat(events, "1234", ["px{}", "py{}", "pz{}", "E{}"], "D")
    with ROOT.TFile(path + "?reproducible=layouts.root", "RECREATE"):
        write_leaves("plain", plain)
        ampgen = ["_1_K~", "_2_pi#", "_3_pi#", "_4_pi~"]
        write_leaves(
            "DalitzEventList", flat(events, ampgen, ["{}_Px", "{}_Py", "{}_Pz", "{}_E"], "D")
        )
        by_part = {
            f"{part}[4]/D": events[:, :, k] for k, part in enumerate(["px", "py", "pz", "E"])
        }
        write_leaves("by_component", by_part)
        write_leaves("by_particle", {f"p4_{n}[4]/D": events[:, i] for i, n in enumerate(NAMES)})
        write_leaves("matrix", {"p4[4][4]/D": np.ascontiguousarray(np.roll(events, 1, axis=2))})
        leaves = ":".join(plain)
        write_leaves("leaf_list", {leaves: np.column_stack(list(plain.values()))})
        write_objects("whole", ROOT.TLorentzVector, events, 0)
        write_objects("split", ROOT.TLorentzVector, events, 99)
        write_objects("split_dotted", ROOT.TLorentzVector, events, 99, ".")
        write_objects("genvector", ROOT.Math.PxPyPzEVector, events, 99)
        write_jagged(events)
        ROOT.gDirectory.mkdir("Tuple").cd()
        in_mev = (1000 * np.concatenate([events.sum(1, keepdims=True), events], 1)).astype("f4")
        lhcb = flat(in_mev, ["D", *NAMES], ["{}_PX", "{}_PY", "{}_PZ", "{}_PE"], "F")
        lhcb["D_ID/I"] = np.where(np.arange(COUNT) % 4 == 0, -421, 421).astype("i4")
        lhcb["BDT/F"] = np.linspace(-1, 1, COUNT, dtype="f4")
        lhcb["L0/O"] = np.arange(COUNT) % 2 == 0
        write_leaves("DecayTree", lhcb)

    options = ROOT.RDF.RSnapshotOptions()
    options.fMode = "UPDATE"
    options.fOutputFormat = ROOT.RDF.ESnapshotOutputFormat.kRNTuple
    columns = {leaf[:-2]: np.ascontiguousarray(values) for leaf, values in plain.items()}
    ROOT.RDF.FromNumpy(columns).Snapshot("ntuple", path, list(columns), options)


if __name__ == "__main__":
    main()
