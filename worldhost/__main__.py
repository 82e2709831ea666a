import sys

from worldhost.cli import main

sys.exit(main())
