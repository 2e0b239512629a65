#!/usr/bin/env python
from abilitybench.cli import main

if __name__ == "__main__":
    main()
