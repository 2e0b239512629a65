from abilitybench.editing.admin import banks, interface, items, media, people, records, references, tasks, translations

__all__ = ["banks", "interface", "items", "media", "people", "records", "references", "tasks", "translations"]
