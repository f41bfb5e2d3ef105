import pandas as pd
import streamlit as st

import store

st.set_page_config(page_title="Reagent inventory", layout="wide")
st.title("Reagent inventory")

with st.sidebar.form("delivery"):
    st.subheader("Log a delivery")
    record = {
        "Lot": st.text_input("Lot number"),
        "Reagent": st.text_input("Reagent name"),
        "Storage": st.text_input("Storage location"),
    }
    if st.form_submit_button("Save"):
        if not all(record.values()):
            st.warning("Please fill in every field.")
        elif store.save(record):
            st.success(f"Logged lot {record['Lot']}.")
        else:
            st.error(f"Lot {record['Lot']} has been logged before.")


def discard(lot):
    if store.remove(lot):
        st.toast(f"Lot {lot} discarded.")


stock, disposal = st.columns([2, 1])

with stock:
    query = st.text_input("Search")
    st.subheader("Reagents")
    if reagents := store.find(query):
        st.table(pd.DataFrame(reagents).set_index("Lot"))
    else:
        st.info("No reagents match.")

with disposal:
    lot = st.selectbox("Expired lot", [reagent["Lot"] for reagent in store.find()], index=None)
    st.button("Discard", type="primary", disabled=lot is None, on_click=discard, args=[lot])
