"""Fine-tuning whatever is unlocked in a type-1 system. See docs/knowledge.md."""

from fuzzyloom.learning.finetune.search import Tuned, fine_tune

__all__ = ["Tuned", "fine_tune"]
