"""Impervious area and fees for each parcel.

`bills` leads the work:

1. `surfaces` makes sense of the maps, by the `factors` of their classes and any `corrections`, and
   `cover` sums them within polygons.
2. `areas` measures each parcel. `ranges` gives the doubt, `sharing` finds the ground that several
   parcels claim, and `shares` divides it among them.
3. `comparison` keeps the area of `last_year` where nothing has changed, and `own_bills` finds
   each flat's last bill.
4. `tariff` and `credits` turn areas into money, and `review` marks the bills to look at.
5. `output`, `report` and `statements` write them, the last with `pictures` and `wording`.
"""
