"""Every table gives the events of NumPy's arrays. data/make_layouts.py wrote the ROOT file."""

import subprocess
import sys
from pathlib import Path

import awkward as ak
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import recharm
import recharm._root
import uproot
from conftest import LAYOUTS, json_of, run

LHCB = LAYOUTS + ":Tuple/DecayTree"


@pytest.fixture(scope="module")
def plain():
    return uproot.open(LAYOUTS)["plain"].arrays(library="np")


def as_matrix(columns):
    return np.column_stack(list(columns.values()))


def rows(columns, chosen):
    return {name: numbers[chosen] for name, numbers in columns.items()}


def write_tree(path, columns, tree="tree"):
    with uproot.recreate(path) as file:
        file.mktree(tree, columns)


def refusal(model, table, **options):
    with pytest.raises(recharm.Error) as caught:
        model.read_events(table, **options)
    assert "\n" not in str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize(
    "convert",
    [
        pd.DataFrame,
        lambda columns: pd.DataFrame(columns).convert_dtypes().assign(label="x"),
        lambda columns: pd.DataFrame(columns).to_records(),
        ak.Array,
        pa.table,
        lambda columns: {name: numbers.tolist() for name, numbers in columns.items()},
        lambda columns: {
            name: numbers.astype(">f8")[::-1].copy()[::-1] for name, numbers in columns.items()
        },
        lambda columns: {**columns, "hits": [[1], [1, 2]], "run": 7},
        lambda columns: [
            rows(columns, slice(0, 700)),
            pd.DataFrame(rows(columns, slice(700, None))),
        ],
    ],
)
def test_tables_in_memory(model, events, convert):
    assert np.array_equal(model.intensity(convert(events)), model.intensity(events))


@pytest.mark.parametrize(
    ("tree", "options", "said"),
    [
        ("ntuple", {}, ""),
        ("leaf_list", {}, ""),
        ("DalitzEventList", {}, "_1_K~,_2_pi#,_3_pi#,_4_pi~"),
        ("by_particle", {}, "p4_Kminus,p4_piplus,p4_piplus0,p4_piminus"),
        ("by_component", {"particles": ["0", "1", "2", "3"]}, ""),
        ("matrix", {"particles": "p4[0],p4[1],p4[2],p4[3]"}, ""),
        *(
            (tree, {}, "Kminus,piplus,piplus0,piminus")
            for tree in ("whole", "split", "split_dotted", "genvector")
        ),
    ],
)
def test_layouts_that_root_wrote(four_body, plain, caplog, tree, options, said):
    found = four_body.read_events(f"{LAYOUTS}:{tree}", **options)
    assert np.array_equal(as_matrix(found), as_matrix(four_body.read_events(plain)))
    assert said in caplog.text
    assert bool(said) == bool(caplog.text)


def test_a_tuple_in_mev_and_single_precision_with_cuts_and_charges(four_body, plain, caplog):
    found = four_body.read_events(LHCB, cut="BDT > -0.5 && !L0 || D_ID < 0", charge_from="D_ID")
    assert "particles='Kminus,piplus,piplus0,piminus', momentum_unit='MeV'" in caplog.text
    row = np.arange(40)
    chosen = (np.linspace(-1, 1, 40) > -0.5) & (row % 2 == 1) | (row % 4 == 0)
    expected = four_body.read_events(
        rows({**plain, "charge": np.where(row % 4 == 0, -1, 1)}, chosen)
    )
    # Single precision in a frame with a boost of 16.
    assert as_matrix(found) == pytest.approx(as_matrix(expected), abs=1e-5)
    assert np.array_equal(found["charge"], expected["charge"])


def test_unused_charges_are_pointed_out(four_body):
    with pytest.warns(recharm.RecharmWarning, match="charge_from='D_ID'"):
        four_body.read_events(LHCB)


def test_what_the_masses_leave_open_is_asked(four_body):
    assert "particles='0,1,2,3'; the masses leave it open" in refusal(
        four_body, LAYOUTS + ":by_component"
    )


def test_an_open_tree_and_records_of_four_vectors(four_body, plain):
    expected = four_body.intensity(plain)
    tree = uproot.open(LAYOUTS)["split"]
    assert np.array_equal(four_body.intensity(tree), expected)
    assert np.array_equal(four_body.intensity(tree.arrays()), expected)


@pytest.mark.parametrize("name", ["made.root", "made.root:Dir/Tree", "made.parquet"])
def test_the_program_writes_and_fits_each_format(files, name):
    for path in (name, "made.csv"):
        run("generate", "model.yaml", "-n", 3000, "--weighted", "-o", path)
    fits = [
        json_of("fit", "model.yaml", "--data", path, "--cut", "E1 < 0.9@data", "--points", 2e4)
        for path in (name, "made.csv")
    ]
    assert fits[0]["parameters"] == fits[1]["parameters"]
    assert fits[0]["weighted"]


def test_files_chain_in_each_way_of_naming_them(files, events):
    write_tree("run1.root", rows(events, slice(0, 1500)))
    write_tree("run2.root", {"other": np.zeros(500), **rows(events, slice(1500, None))})
    fit = ["fit", "model.yaml", "--points", 2e4, "--data"]
    expected = json_of(*fit, "events.csv")["nll"]
    for words in (
        ["run*.root:tree"],
        ["run1.root,run2.root"],
        ["run1.root", "run2.root"],
        ["run1.root", "--data", "run2.root"],
    ):
        assert json_of(*fit, *words)["nll"] == pytest.approx(expected, rel=1e-12)
    assert "would count twice" in run(*fit, "run1.root,run*.root", status=2).stderr
    Path("link.yaml").symlink_to("run2.root")
    assert "is an input" in run(*fit, "run*.root:tree", "-o", "link.yaml", status=2).stderr


def test_many_baskets_and_row_groups_lose_no_row(model):
    many = model.generate(400_000, flat=True)
    with uproot.recreate("many.root", compression=None) as file:
        tree = file.mktree("tree", dict.fromkeys(many, "f8"))
        for start in range(0, 400_000, 30_001):
            tree.extend(rows(many, slice(start, start + 30_001)))
    pq.write_table(pa.table(many), "many.parquet", row_group_size=70_001)
    expected = model.intensity(many)
    for name in ("many.root", "many.parquet"):
        assert np.array_equal(model.intensity(name), expected)
    many["px2"][300_000] = np.nan
    assert refusal(model, many).startswith("events:300001: column 'px2'")
    assert len(model.intensity(many, cut="px2 == px2")) == 399_999


def test_objects_in_many_baskets(four_body, plain, monkeypatch):
    monkeypatch.setattr(recharm._root, "FIRST_ROWS", 2)
    for tree in ("whole", "split", "genvector"):
        assert np.array_equal(four_body.intensity(f"{LAYOUTS}:{tree}"), four_body.intensity(plain))
    assert uproot.open(LAYOUTS)["split/Kminus"].num_baskets > 3


def test_a_folder_of_parquet_files_keeps_the_columns_of_its_names(model, events):
    charged = {**events, "charge": np.repeat([-1, 1], 1000)}
    pd.DataFrame(charged).to_parquet("parts.parquet", partition_cols=["charge"])
    expected = as_matrix(model.read_events({**events, "charge": charged["charge"][:, None]}))
    for name in ("parts.parquet", "parts.parquet/*/*.parquet"):
        assert np.array_equal(as_matrix(model.read_events(name)), expected)
    assert expected[:, -1].sum() == 0


def test_only_the_needed_branches_are_read(model, events, monkeypatch):
    write_tree("wide.root", {**events, "BDT": np.ones(2000), "unused": np.ones(2000)})
    read, array = set(), uproot.TBranch.array
    monkeypatch.setattr(
        uproot.TBranch, "array", lambda self, **how: read.add(self.name) or array(self, **how)
    )
    model.read_events("wide.root", cut="BDT > 0")
    assert read == {*events, "BDT"}


def test_a_yield_fit_takes_trees_for_data_and_templates():
    random = np.random.default_rng(1)
    data = {
        "m": np.concatenate([random.normal(size=1000), random.uniform(-4, 4, 1000)]),
        "q": np.tile([0.0, 1], 1000),
    }
    mc = {"m": random.normal(size=20000), "q": np.tile([0.0, 1], 10000)}
    write_tree("data.root", data)
    write_tree("mc.root", mc)
    shapes = [
        "--column",
        "m",
        "--range=-4:4",
        "--signal",
        "template:mc.root:tree",
        "--background",
        "polynomial:0",
    ]
    theirs = json_of("yield", "data.root", *shapes, "--cut", "q == 1")
    ours = recharm.fit_yields(
        rows(data, data["q"] == 1),
        column="m",
        range=(-4, 4),
        signal="template:mc",
        background="polynomial:0",
        templates={"mc": rows(mc, mc["q"] == 1)},
    )
    assert ours.to_dict()["parameters"] == theirs["parameters"]


def test_each_fault_gets_one_line(model, four_body, events):
    assert "it holds the trees plain, " in refusal(four_body, LAYOUTS)
    assert "there is no tree 'Tree'; the file holds plain" in refusal(four_body, LAYOUTS + ":Tree")
    assert "would count twice" in refusal(four_body, [LHCB, LAYOUTS + ":DecayTree"])
    assert "has no cycle 9" in refusal(four_body, LAYOUTS + ":DecayTree;9")
    assert "too large" in refusal(model, {**events, "n": np.full(2000, 2**60 + 1)}, cut="n % 2")
    assert "needs no name" in refusal(model, "a.parquet:tree")
    assert "is jagged" in refusal(four_body, LAYOUTS + ":jagged")
    assert "no column 'BTD' for option `cut`; the nearest is 'BDT'" in refusal(
        four_body, LHCB, cut="BTD > 0"
    )
    assert "none of its 40 rows passes" in refusal(four_body, LHCB, cut="BDT > 2")
    assert "none.root: cannot be read: No such file" in refusal(model, "none.root")
    assert "matches it as a pattern" in refusal(model, "none*.root")
    assert "'E2' has 1999 rows, but 'E1' has 2000" in refusal(
        model, {**events, "E2": events["E2"][1:]}
    )
    assert "events:1: column 'E1'" in refusal(
        model, pa.table({**events, "E1": [None, *events["E1"][1:]]})
    )
    assert "whose columns have names" in refusal(model, as_matrix(events))
    write_tree("short.root", rows({k: v for k, v in events.items() if k != "pz3"}, slice(9)))
    assert "short.root: the column 'pz3' is missing" in refusal(model, "short.root")


@pytest.mark.parametrize("name", ["cut.root", "cut.parquet"])
def test_a_damaged_file_is_refused(model, events, name):
    model.write_events(events, name)
    whole = Path(name).read_bytes()
    for size in (0, 3, 60, len(whole) // 2, len(whole) - 1):
        Path(name).write_bytes(whole[:size])
        assert refusal(model, name).startswith(name + ": ")
    assert "cut short" in refusal(model, name)
    middle = len(whole) // 2
    Path(name).write_bytes(whole[:middle] + bytes(4000) + whole[middle + 4000 :])
    assert refusal(model, name).startswith(name)


@pytest.mark.parametrize(("package", "name"), [("uproot", "a.root"), ("pyarrow", "a.parquet")])
def test_a_missing_package_is_named(files, package, name):
    hide = f"import sys; sys.modules['{package}'] = None"
    script = f"{hide}; from recharm.__main__ import main; sys.exit(main())"
    for words in (
        ["evaluate", "model.yaml", name],
        ["generate", "model.yaml", "-n", "9", "-o", name],
    ):
        done = subprocess.run(
            [sys.executable, "-c", script, *words], capture_output=True, text=True
        )
        assert done.returncode == 2
        assert (
            done.stderr == f"recharm: {name}: this needs the package {package}, which is missing; "
            f"run 'pip install {package}'\n"
        )
    assert sorted(path.name for path in Path().iterdir()) == ["events.csv", "model.yaml"]


def test_no_output_loses_what_a_file_held(model, events):
    write_tree("tuple.root", events, "DecayTree")
    before = Path("tuple.root").read_bytes()
    with pytest.raises(recharm.Error, match="holds 'DecayTree', which would be lost"):
        model.write_events(events, "tuple.root:Selected")
    with pytest.raises(recharm.Error, match="is an input"):
        model.write_events("tuple.root", "tuple.root:DecayTree")
    assert Path("tuple.root").read_bytes() == before
    write_tree("wide.root", {**events, "BDT": np.ones(2000)}, "events")
    Path("cut.root").write_bytes(before[:200])
    for name, cause in (("wide.root", "holds 'BDT'"), ("cut.root", "is left as it is")):
        with pytest.raises(recharm.Error, match=cause):
            model.write_events(events, name)
    model.write_events(rows(events, slice(5)), "tuple.root:DecayTree")
    assert len(model.intensity("tuple.root")) == 5
