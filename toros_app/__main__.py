import sys

from toros_app.app import main

sys.exit(main())
