from abilitybench.editing.admin import banks, interface, items, media, people, records, references, tasks

__all__ = ["banks", "interface", "items", "media", "people", "records", "references", "tasks"]
