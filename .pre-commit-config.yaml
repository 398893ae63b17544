# The hook runs the project's own pinned linters, so it cannot disagree with CI.
repos:
  - repo: local
    hooks:
      - id: lint
        name: ruff, mypy, import-linter and Biome
        entry: make lint
        language: system
        pass_filenames: false
        types_or: [python, javascript, css, toml]
