minilm:
  about: all-MiniLM-L6-v2 sentence embeddings, int8
  licence: Apache-2.0
  dispensable: true
  sources:
    - files:
        model_quantized.onnx:
          url: hf:Xenova/all-MiniLM-L6-v2/onnx/model_quantized.onnx
          bytes: 22972370
          sha256: afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1
        tokenizer.json:
          url: hf:Xenova/all-MiniLM-L6-v2/tokenizer.json
          bytes: 711661
          sha256: da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0

nli-minilm2:
  about: nli-MiniLM2-L6-H768, 8 bits; the encoder under the reader of English
  licence: Apache-2.0
  dispensable: true
  sources:
    - build: bert_onnx
      files:
        model.safetensors:
          url: hf:cross-encoder/nli-MiniLM2-L6-H768/model.safetensors
          bytes: 328499560
          sha256: ec9c5b6a08b60d7a01b465c7ed44b496244dfd1bed3274c95875a74cea89ab35
        config.json:
          url: hf:cross-encoder/nli-MiniLM2-L6-H768/config.json
          bytes: 875
          sha256: 8b0e41caff7567c0f53e6983f35591c3dec59507c9173ab125c5823394fb57f3
        tokenizer.json:
          url: hf:cross-encoder/nli-MiniLM2-L6-H768/tokenizer.json
          bytes: 1356048
          sha256: 82139106e603ee4e1d5bc99d056ccbed5a92bc24848b1b5a7137c26e00d0dbf6

smollm2-1.7b:
  about: SmolLM2-1.7B-Instruct chat model, 4 bits, 1 GB; the default of `--llm local`
  licence: Apache-2.0
  sources:
    - build: smollm_gguf
      files:
        model.safetensors:
          url: hf:HuggingFaceTB/SmolLM2-1.7B-Instruct/model.safetensors
          bytes: 3422777952
          sha256: f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8
        config.json:
          url: hf:HuggingFaceTB/SmolLM2-1.7B-Instruct/config.json
          bytes: 908
          sha256: 994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea
        tokenizer.json:
          url: hf:HuggingFaceTB/SmolLM2-1.7B-Instruct/tokenizer.json
          bytes: 2104556
          sha256: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c
        tokenizer_config.json:
          url: hf:HuggingFaceTB/SmolLM2-1.7B-Instruct/tokenizer_config.json
          bytes: 3764
          sha256: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df

smollm2-360m:
  about: SmolLM2-360M-Instruct chat model, 8 bits; quick, but it rambles
  licence: Apache-2.0
  sources:
    - build: smollm_gguf
      files:
        model.safetensors:
          url: hf:HuggingFaceTB/SmolLM2-360M-Instruct/model.safetensors
          bytes: 723674912
          sha256: e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e
        config.json:
          url: hf:HuggingFaceTB/SmolLM2-360M-Instruct/config.json
          bytes: 846
          sha256: 224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee
        tokenizer.json:
          url: hf:HuggingFaceTB/SmolLM2-360M-Instruct/tokenizer.json
          bytes: 2104556
          sha256: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c
        tokenizer_config.json:
          url: hf:HuggingFaceTB/SmolLM2-360M-Instruct/tokenizer_config.json
          bytes: 3764
          sha256: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df

smollm2-135m:
  about: SmolLM2-135M-Instruct chat model, 8 bits; for tests
  licence: Apache-2.0
  sources:
    - build: smollm_gguf
      files:
        model.safetensors:
          url: hf:HuggingFaceTB/SmolLM2-135M-Instruct/model.safetensors
          bytes: 269060552
          sha256: 5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c
        config.json:
          url: hf:HuggingFaceTB/SmolLM2-135M-Instruct/config.json
          bytes: 861
          sha256: 8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a
        tokenizer.json:
          url: hf:HuggingFaceTB/SmolLM2-135M-Instruct/tokenizer.json
          bytes: 2104556
          sha256: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c
        tokenizer_config.json:
          url: hf:HuggingFaceTB/SmolLM2-135M-Instruct/tokenizer_config.json
          bytes: 3764
          sha256: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df
