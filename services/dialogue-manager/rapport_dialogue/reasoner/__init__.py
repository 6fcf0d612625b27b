"""A language model's part: its prompts, its streamed proposal, and the verifier."""
