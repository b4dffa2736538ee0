from community.features import import_from_each

import_from_each("tasks")
