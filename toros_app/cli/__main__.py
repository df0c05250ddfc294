import sys

from toros_app.cli import main

sys.exit(main())
