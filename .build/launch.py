"""What the bundle's executables run."""

import sys
import warnings

from tutor.cli.main import main

# The PDFs are all vectors, so the bundle leaves Pillow out.
warnings.filterwarnings("ignore", "Pillow could not be imported")
sys.exit(main())
