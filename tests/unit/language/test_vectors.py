import numpy as np

from rapport.language import vectors


def test_vectors_outlive_the_process_and_a_damaged_file_is_made_again(tmp_path, monkeypatch):
    (model := tmp_path / "model.onnx").write_bytes(b"weights")
    embedded = []

    def start(cache=tmp_path):
        def embed(lines):
            embedded.extend(lines)
            return np.array([[len(line)] for line in lines], np.float32)

        monkeypatch.setattr(vectors, "_IN_PROCESS", {})
        return vectors.KnownVectors(model, cache).of(["three", "a"], embed).tolist()

    assert start() == start() == [[5], [1]]
    assert len(embedded) == 2
    [kept] = tmp_path.glob(".examples-*")
    kept.write_bytes(kept.read_bytes()[:100])
    assert start() == start(model / "unwritable") == [[5], [1]]
    assert len(embedded) == 6
    assert start(tmp_path / "new" / "folder") == start(tmp_path / "new" / "folder")
    assert len(embedded) == 8
